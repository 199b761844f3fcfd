-- A game gets one occasion, and the parts of its attempt that no query looks into become one JSON column.
CREATE TABLE `new_games` (
	`id` text PRIMARY KEY NOT NULL,
	`player` text NOT NULL,
	`start` text NOT NULL,
	`goal` text,
	`occasion` text NOT NULL,
	`pupil` text,
	`slot` integer,
	`racer` text,
	`places` text NOT NULL,
	`moves` integer NOT NULL,
	`steps` integer NOT NULL,
	`won` integer NOT NULL,
	`helped` integer NOT NULL,
	`first_attempt` integer NOT NULL,
	`effort` integer DEFAULT 0 NOT NULL,
	`restarts` integer DEFAULT 0 NOT NULL,
	`elapsed_ms` integer NOT NULL,
	`acted_at` integer,
	`untimed` integer DEFAULT false NOT NULL,
	`done` text NOT NULL,
	`undone` text NOT NULL,
	`details` text DEFAULT '{}' NOT NULL,
	`rev` integer NOT NULL,
	`write_id` integer DEFAULT 0 NOT NULL,
	`last_request` text NOT NULL,
	`moved_rev` integer,
	`moved_request` text,
	`touched_at` integer NOT NULL,
	`touched_day` integer,
	FOREIGN KEY (`pupil`) REFERENCES `pupils`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO new_games (id, player, start, goal, pupil, slot, places, moves, steps, won, helped, first_attempt, effort, restarts, elapsed_ms, untimed, done, undone, rev, write_id, last_request, moved_rev, moved_request, touched_at, occasion, details, racer, acted_at, touched_day)
SELECT id, player, start, goal, pupil, slot, places, moves, steps, won, helped, first_attempt, effort, restarts, elapsed_ms, untimed, done, undone, rev, write_id, last_request, moved_rev, moved_request, touched_at,
	CASE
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
	'{"coaching":' || coaching
		|| coalesce(',"selected":' || selected, '')
		|| coalesce(',"seenMs":' || seen_ms, '')
		|| coalesce(',"claimedMs":' || claimed_ms, '')
		|| coalesce(',"inputAt":' || input_at, '')
		|| coalesce(',"splits":' || splits, '')
		|| coalesce(',"reached":' || reached, '')
		|| coalesce(',"abandoned":' || abandoned, '')
		|| coalesce(',"notice":' || replace(notice, '"outcomes":', '"reports":'), '')
		|| '}',
	(SELECT min(racers.id) FROM racers
		WHERE games.context LIKE 'race:%' AND racers.race = substr(games.context, 6, 5) AND racers.player = games.player),
	coalesce(started_at + elapsed_ms, acted_at),
	CASE WHEN pupil IS NOT NULL AND touched_day IS NOT NULL THEN 2147483647 ELSE touched_day END
FROM games;
--> statement-breakpoint
DROP TABLE games;
--> statement-breakpoint
ALTER TABLE new_games RENAME TO games;
--> statement-breakpoint
CREATE INDEX `games_by_player` ON `games` (`player`);
--> statement-breakpoint
CREATE INDEX `games_by_pupil` ON `games` (`pupil`);
--> statement-breakpoint
CREATE INDEX `games_by_occasion` ON `games` (`occasion`);
--> statement-breakpoint
CREATE INDEX `games_by_day` ON `games` (`touched_day`);
--> statement-breakpoint
-- Names move to a table of their own. src/store/names.ts says why.
CREATE TABLE `names` (
	`owner` text,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `names_owner_unique` ON `names` (`owner`);
--> statement-breakpoint
INSERT INTO names (owner, text)
SELECT id, title FROM classes
UNION ALL SELECT id, name FROM pupils
UNION ALL SELECT id, name FROM racers WHERE pupil IS NULL;
--> statement-breakpoint
CREATE TRIGGER forget_name_of_classes AFTER DELETE ON classes BEGIN
	UPDATE names SET owner = NULL, text = '' WHERE owner = OLD.id;
END;
--> statement-breakpoint
CREATE TRIGGER forget_name_of_pupils AFTER DELETE ON pupils BEGIN
	UPDATE names SET owner = NULL, text = '' WHERE owner = OLD.id;
END;
--> statement-breakpoint
CREATE TRIGGER forget_name_of_racers AFTER DELETE ON racers BEGIN
	UPDATE names SET owner = NULL, text = '' WHERE owner = OLD.id;
END;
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
CREATE INDEX `pupils_by_class` ON `pupils` (`class_id`);
--> statement-breakpoint
CREATE INDEX `racers_by_race` ON `racers` (`race`);
--> statement-breakpoint
CREATE INDEX `sets_by_class` ON `sets` (`class_id`);
--> statement-breakpoint
ALTER TABLE pupils ADD COLUMN joined_at integer DEFAULT 0 NOT NULL;
