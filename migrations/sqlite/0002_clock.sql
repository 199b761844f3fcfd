ALTER TABLE `games` ADD `moved_rev` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `moved_request` text;--> statement-breakpoint
ALTER TABLE `games` ADD `seen_ms` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `claimed_ms` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `input_at` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `abandoned` text;--> statement-breakpoint
ALTER TABLE `games` ADD `untimed` integer DEFAULT false NOT NULL;