CREATE TABLE `racers` (
	`id` text PRIMARY KEY NOT NULL,
	`race` text NOT NULL,
	`pupil` text,
	`player` text NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`place` integer NOT NULL,
	`extra_ms` integer DEFAULT 0 NOT NULL,
	`joined_at` integer NOT NULL,
	FOREIGN KEY (`race`) REFERENCES `races`(`code`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`pupil`) REFERENCES `pupils`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `racers_by_name` ON `racers` (`race`,`name_key`);--> statement-breakpoint
CREATE UNIQUE INDEX `racers_by_place` ON `racers` (`race`,`place`);--> statement-breakpoint
CREATE INDEX `racers_by_player` ON `racers` (`player`);--> statement-breakpoint
CREATE INDEX `racers_by_pupil` ON `racers` (`pupil`);--> statement-breakpoint
CREATE TABLE `races` (
	`code` text PRIMARY KEY NOT NULL,
	`host` text NOT NULL,
	`class_id` text,
	`limit_ms` integer NOT NULL,
	`by_time` integer NOT NULL,
	`rounds` text NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`rematch` text,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`class_id`) REFERENCES `classes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `races_by_class` ON `races` (`class_id`);--> statement-breakpoint
CREATE INDEX `races_by_host` ON `races` (`host`);--> statement-breakpoint
ALTER TABLE `classes` ADD `by_time` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `challenge_ms` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `started_at` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `splits` text;--> statement-breakpoint
ALTER TABLE `games` ADD `reached` text;