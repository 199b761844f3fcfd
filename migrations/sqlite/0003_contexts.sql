ALTER TABLE `games` ADD `goal` text;--> statement-breakpoint
ALTER TABLE `games` ADD `context` text;--> statement-breakpoint
CREATE INDEX `games_by_context` ON `games` (`context`);