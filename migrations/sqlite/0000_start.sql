CREATE TABLE `classes` (
	`id` text PRIMARY KEY NOT NULL,
	`code` text NOT NULL,
	`title` text NOT NULL,
	`puzzles` text NOT NULL,
	`hints` integer NOT NULL,
	`ranking` integer NOT NULL,
	`locked` integer NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `classes_code_unique` ON `classes` (`code`);--> statement-breakpoint
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`player` text NOT NULL,
	`rev` integer NOT NULL,
	`last_request` text NOT NULL,
	`start` text NOT NULL,
	`track` text,
	`pupil` text,
	`slot` integer,
	`challenge` integer,
	`places` text NOT NULL,
	`moves` integer NOT NULL,
	`steps` integer NOT NULL,
	`selected` integer,
	`won` integer NOT NULL,
	`helped` integer NOT NULL,
	`first_attempt` integer NOT NULL,
	`elapsed_ms` integer NOT NULL,
	`acted_at` integer,
	`touched_at` integer NOT NULL,
	`touched_day` integer,
	`notice` text,
	`coaching` text NOT NULL,
	`undone` text NOT NULL,
	`done` text NOT NULL,
	FOREIGN KEY (`pupil`) REFERENCES `pupils`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `games_by_player` ON `games` (`player`);--> statement-breakpoint
CREATE INDEX `games_by_pupil` ON `games` (`pupil`);--> statement-breakpoint
CREATE INDEX `games_by_day` ON `games` (`touched_day`);--> statement-breakpoint
CREATE TABLE `pupils` (
	`id` text PRIMARY KEY NOT NULL,
	`class_id` text NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`player` text,
	`released` integer NOT NULL,
	FOREIGN KEY (`class_id`) REFERENCES `classes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pupils_by_name` ON `pupils` (`class_id`,`name_key`);--> statement-breakpoint
CREATE INDEX `pupils_by_player` ON `pupils` (`player`);