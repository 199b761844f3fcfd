CREATE TABLE "sweeps" (
	"id" integer PRIMARY KEY NOT NULL,
	"seen_at" bigint NOT NULL,
	"swept_to" bigint
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "write_id" integer DEFAULT 0 NOT NULL;