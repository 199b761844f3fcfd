CREATE TABLE `sweeps` (
	`id` integer PRIMARY KEY NOT NULL,
	`seen_at` integer NOT NULL,
	`swept_to` integer
);
--> statement-breakpoint
ALTER TABLE `games` ADD `write_id` integer DEFAULT 0 NOT NULL;