CREATE TABLE `teams` (
	`id` text PRIMARY KEY NOT NULL,
	`race` text NOT NULL,
	`class_id` text NOT NULL,
	`entered_at` integer NOT NULL,
	FOREIGN KEY (`race`) REFERENCES `races`(`code`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`class_id`) REFERENCES `classes`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `teams_by_race` ON `teams` (`race`);--> statement-breakpoint
CREATE INDEX `teams_by_class` ON `teams` (`class_id`);--> statement-breakpoint
ALTER TABLE `races` ADD `open` integer DEFAULT false NOT NULL;
--> statement-breakpoint
-- Until now, a class's race had that class alone. It expires 365,030 days after it was made.
INSERT INTO teams (id, race, class_id, entered_at)
SELECT code, code, class_id, expires_at - 31538592000000 FROM races WHERE class_id IS NOT NULL;
--> statement-breakpoint
CREATE TRIGGER forget_name_of_races AFTER DELETE ON races BEGIN
	UPDATE names SET owner = NULL, text = '' WHERE owner = OLD.code;
END;
--> statement-breakpoint
-- Deleting a class takes its name and its pupils out of other classes' races, which every instance must then read again.
CREATE TRIGGER touch_race_of_teams AFTER DELETE ON teams BEGIN
	UPDATE races SET version = version + 1 WHERE code = OLD.race;
END;
