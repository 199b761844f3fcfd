CREATE TABLE "players" (
	"id" text PRIMARY KEY NOT NULL,
	"generation" integer NOT NULL,
	"code_hash" text,
	"knows_code" boolean NOT NULL,
	"merged_into" text,
	"touched_at" bigint NOT NULL,
	CONSTRAINT "players_code_hash_unique" UNIQUE("code_hash")
);
--> statement-breakpoint
CREATE TABLE "sets" (
	"id" text PRIMARY KEY NOT NULL,
	"class_id" text NOT NULL,
	"place" integer NOT NULL,
	"position" integer NOT NULL,
	"title" text NOT NULL,
	"hidden" boolean NOT NULL,
	"puzzles" text NOT NULL
);
--> statement-breakpoint
-- A pupil whom no browser held becomes a player of their own.
UPDATE pupils SET player = id WHERE player IS NULL;
--> statement-breakpoint
-- A class game belongs to the pupil who played it, on whichever browser.
UPDATE games SET player = (SELECT player FROM pupils WHERE pupils.id = games.pupil) WHERE pupil IS NOT NULL;
--> statement-breakpoint
ALTER TABLE "pupils" ALTER COLUMN "player" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "classes" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "classes" ADD COLUMN "next_slot" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "effort" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "restarts" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "place" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "position" integer;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "join_key" text;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "changes" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "seen_at" bigint;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "slot" integer;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "solved" integer;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "helped" integer;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "over_par" integer;--> statement-breakpoint
ALTER TABLE "pupils" ADD COLUMN "solved_ms" bigint;--> statement-breakpoint
ALTER TABLE "sets" ADD CONSTRAINT "sets_class_id_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "public"."classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "players_by_merge" ON "players" USING btree ("merged_into");--> statement-breakpoint
CREATE UNIQUE INDEX "sets_by_place" ON "sets" USING btree ("class_id","place");--> statement-breakpoint
UPDATE pupils SET place = numbered.place
FROM (SELECT id, row_number() OVER (PARTITION BY class_id ORDER BY id) - 1 AS place FROM pupils) AS numbered
WHERE numbered.id = pupils.id;
--> statement-breakpoint
CREATE UNIQUE INDEX "pupils_by_place" ON "pupils" USING btree ("class_id","place");--> statement-breakpoint
-- Only a number board's text has spaces, and its par is in steps.
UPDATE games SET effort = CASE WHEN start LIKE '% %' THEN steps ELSE moves END WHERE pupil IS NOT NULL;
--> statement-breakpoint
-- A class's puzzles become its first set.
INSERT INTO sets (id, class_id, place, position, title, hidden, puzzles) SELECT id, id, 0, 0, '', false, puzzles FROM classes;
--> statement-breakpoint
-- A class lasted 90 days from its making, and now lasts 180 from its last use.
UPDATE classes SET next_slot = json_array_length(puzzles::json), expires_at = expires_at + 7776000000;
--> statement-breakpoint
UPDATE classes SET expires_at = coalesce((
  SELECT max(games.touched_at) + 15552000000 FROM games JOIN pupils ON games.pupil = pupils.id WHERE pupils.class_id = classes.id
), expires_at);
--> statement-breakpoint
ALTER TABLE "classes" DROP COLUMN "puzzles";