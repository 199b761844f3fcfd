CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`player` text NOT NULL,
	`rev` integer NOT NULL,
	`last_request` text NOT NULL,
	`start` text NOT NULL,
	`track` text,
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
	`notice` text,
	`coaching` text NOT NULL,
	`undone` text NOT NULL,
	`done` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `games_by_player` ON `games` (`player`,`track`);