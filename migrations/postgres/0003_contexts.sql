ALTER TABLE "games" ADD COLUMN "goal" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "context" text;--> statement-breakpoint
CREATE INDEX "games_by_context" ON "games" USING btree ("context");