-- A game gets one occasion, and the parts of its attempt that no query looks into become one JSON column.
ALTER TABLE games ADD COLUMN occasion text, ADD COLUMN racer text, ADD COLUMN details text DEFAULT '{}' NOT NULL;
--> statement-breakpoint
UPDATE games SET
	occasion = CASE
		WHEN pupil IS NOT NULL AND context LIKE 'lesson:%' THEN '{"exercise":"' || substr(context, 8) || '","kind":"class"}'
		WHEN pupil IS NOT NULL THEN '{"kind":"class"}'
		WHEN context LIKE 'lesson:%' THEN '{"exercise":"' || substr(context, 8) || '","kind":"lesson"}'
		WHEN context LIKE 'daily:%' THEN '{"date":"' || substr(context, 7, 10) || '","kind":"daily","puzzle":"'
			|| replace(substr(context, 18), '/again', '') || '","replay":'
			|| CASE WHEN context LIKE '%/again' THEN 'true' ELSE 'false' END || '}'
		WHEN context LIKE 'race:%' THEN '{"code":"' || substr(context, 6, 5) || '","kind":"race","round":'
			|| (CAST(substr(context, 12) AS integer) - 1) || '}'
		WHEN challenge IS NOT NULL THEN '{"count":' || challenge || ',"kind":"challenge"'
			|| coalesce(',"ms":' || challenge_ms, '') || '}'
		WHEN track IS NULL THEN '{"kind":"own"}'
		WHEN substr(track, 1, 1) BETWEEN '0' AND '9' THEN '{"kind":"deal","size":"' || track || '"}'
		ELSE '{"kind":"level","slug":"' || track || '"}'
	END,
	details = '{"coaching":' || coaching
		|| coalesce(',"selected":' || selected, '')
		|| coalesce(',"seenMs":' || seen_ms, '')
		|| coalesce(',"claimedMs":' || claimed_ms, '')
		|| coalesce(',"inputAt":' || input_at, '')
		|| coalesce(',"splits":' || splits, '')
		|| coalesce(',"reached":' || reached, '')
		|| coalesce(',"abandoned":' || abandoned, '')
		|| coalesce(',"notice":' || replace(notice, '"outcomes":', '"reports":'), '')
		|| '}',
	racer = (SELECT min(racers.id) FROM racers
		WHERE games.context LIKE 'race:%' AND racers.race = substr(games.context, 6, 5) AND racers.player = games.player),
	acted_at = coalesce(started_at + elapsed_ms, acted_at),
	touched_day = CASE WHEN pupil IS NOT NULL AND touched_day IS NOT NULL THEN 2147483647 ELSE touched_day END;
--> statement-breakpoint
ALTER TABLE games ALTER COLUMN occasion SET NOT NULL,
	DROP COLUMN context,
	DROP COLUMN track,
	DROP COLUMN challenge,
	DROP COLUMN challenge_ms,
	DROP COLUMN started_at,
	DROP COLUMN selected,
	DROP COLUMN seen_ms,
	DROP COLUMN claimed_ms,
	DROP COLUMN input_at,
	DROP COLUMN splits,
	DROP COLUMN reached,
	DROP COLUMN abandoned,
	DROP COLUMN notice,
	DROP COLUMN coaching;
--> statement-breakpoint
CREATE INDEX "games_by_occasion" ON "games" USING btree ("occasion");
--> statement-breakpoint
-- Names move to a table of their own. src/store/names.ts says why.
CREATE TABLE "names" (
	"owner" text,
	"text" text NOT NULL,
	CONSTRAINT "names_owner_unique" UNIQUE("owner")
);
--> statement-breakpoint
INSERT INTO names (owner, text)
SELECT id, title FROM classes
UNION ALL SELECT id, name FROM pupils
UNION ALL SELECT id, name FROM racers WHERE pupil IS NULL;
--> statement-breakpoint
CREATE FUNCTION forget_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	DELETE FROM names WHERE owner = OLD.id;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER forget_name_of_classes AFTER DELETE ON classes FOR EACH ROW EXECUTE FUNCTION forget_name();
--> statement-breakpoint
CREATE TRIGGER forget_name_of_pupils AFTER DELETE ON pupils FOR EACH ROW EXECUTE FUNCTION forget_name();
--> statement-breakpoint
CREATE TRIGGER forget_name_of_racers AFTER DELETE ON racers FOR EACH ROW EXECUTE FUNCTION forget_name();
--> statement-breakpoint
DROP INDEX pupils_by_name;
--> statement-breakpoint
DROP INDEX pupils_by_place;
--> statement-breakpoint
DROP INDEX racers_by_name;
--> statement-breakpoint
DROP INDEX racers_by_place;
--> statement-breakpoint
DROP INDEX sets_by_place;
--> statement-breakpoint
ALTER TABLE classes DROP COLUMN title;
--> statement-breakpoint
ALTER TABLE pupils DROP COLUMN name;
--> statement-breakpoint
ALTER TABLE pupils DROP COLUMN name_key;
--> statement-breakpoint
ALTER TABLE pupils DROP COLUMN place;
--> statement-breakpoint
ALTER TABLE racers DROP COLUMN name;
--> statement-breakpoint
ALTER TABLE racers DROP COLUMN name_key;
--> statement-breakpoint
ALTER TABLE racers DROP COLUMN place;
--> statement-breakpoint
ALTER TABLE sets DROP COLUMN place;
--> statement-breakpoint
ALTER TABLE sweeps DROP COLUMN swept_to;
--> statement-breakpoint
CREATE INDEX "pupils_by_class" ON "pupils" USING btree ("class_id");
--> statement-breakpoint
CREATE INDEX "racers_by_race" ON "racers" USING btree ("race");
--> statement-breakpoint
CREATE INDEX "sets_by_class" ON "sets" USING btree ("class_id");
--> statement-breakpoint
ALTER TABLE pupils ADD COLUMN joined_at bigint DEFAULT 0 NOT NULL;
