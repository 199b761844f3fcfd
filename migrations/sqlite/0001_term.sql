CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`generation` integer NOT NULL,
	`code_hash` text,
	`knows_code` integer NOT NULL,
	`merged_into` text,
	`touched_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `players_code_hash_unique` ON `players` (`code_hash`);--> statement-breakpoint
CREATE INDEX `players_by_merge` ON `players` (`merged_into`);--> statement-breakpoint
CREATE TABLE `sets` (
	`id` text PRIMARY KEY NOT NULL,
	`class_id` text NOT NULL,
	`place` integer NOT NULL,
	`position` integer NOT NULL,
	`title` text NOT NULL,
	`hidden` integer NOT NULL,
	`puzzles` text NOT NULL,
	FOREIGN KEY (`class_id`) REFERENCES `classes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sets_by_place` ON `sets` (`class_id`,`place`);--> statement-breakpoint
-- A pupil whom no browser held becomes a player of their own.
UPDATE pupils SET player = id WHERE player IS NULL;
--> statement-breakpoint
-- A class game belongs to the pupil who played it, on whichever browser.
UPDATE games SET player = (SELECT player FROM pupils WHERE pupils.id = games.pupil) WHERE pupil IS NOT NULL;
--> statement-breakpoint
CREATE TABLE `__new_pupils` (
	`id` text PRIMARY KEY NOT NULL,
	`class_id` text NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`player` text NOT NULL,
	`released` integer NOT NULL,
	`place` integer DEFAULT 0 NOT NULL,
	`position` integer,
	`join_key` text,
	`changes` integer DEFAULT 0 NOT NULL,
	`seen_at` integer,
	`slot` integer,
	`solved` integer,
	`helped` integer,
	`over_par` integer,
	`solved_ms` integer,
	FOREIGN KEY (`class_id`) REFERENCES `classes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `__new_pupils` (id, class_id, name, name_key, player, released, place)
SELECT id, class_id, name, name_key, player, released, row_number() OVER (PARTITION BY class_id ORDER BY id) - 1 FROM `pupils`;--> statement-breakpoint
DROP TABLE `pupils`;--> statement-breakpoint
ALTER TABLE `__new_pupils` RENAME TO `pupils`;--> statement-breakpoint
CREATE UNIQUE INDEX `pupils_by_name` ON `pupils` (`class_id`,`name_key`);--> statement-breakpoint
CREATE UNIQUE INDEX `pupils_by_place` ON `pupils` (`class_id`,`place`);--> statement-breakpoint
CREATE INDEX `pupils_by_player` ON `pupils` (`player`);--> statement-breakpoint
ALTER TABLE `classes` ADD `version` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `classes` ADD `next_slot` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- A class's puzzles become its first set.
INSERT INTO sets (id, class_id, place, position, title, hidden, puzzles) SELECT id, id, 0, 0, '', 0, puzzles FROM classes;
--> statement-breakpoint
-- A class lasted 90 days from its making, and now lasts 180 from its last use.
UPDATE classes SET next_slot = json_array_length(puzzles), expires_at = expires_at + 7776000000;
--> statement-breakpoint
UPDATE classes SET expires_at = coalesce((
  SELECT max(games.touched_at) + 15552000000 FROM games JOIN pupils ON games.pupil = pupils.id WHERE pupils.class_id = classes.id
), expires_at);
--> statement-breakpoint
ALTER TABLE `classes` DROP COLUMN `puzzles`;--> statement-breakpoint
ALTER TABLE `games` ADD `effort` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `restarts` integer DEFAULT 0 NOT NULL;
--> statement-breakpoint
-- Only a number board's text has spaces, and its par is in steps.
UPDATE games SET effort = CASE WHEN start LIKE '% %' THEN steps ELSE moves END WHERE pupil IS NOT NULL;
