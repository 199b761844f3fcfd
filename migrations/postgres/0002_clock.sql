ALTER TABLE "games" ADD COLUMN "moved_rev" integer;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "moved_request" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "seen_ms" bigint;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "claimed_ms" bigint;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "input_at" bigint;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "abandoned" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "untimed" boolean DEFAULT false NOT NULL;