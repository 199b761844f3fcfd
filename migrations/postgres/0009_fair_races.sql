ALTER TABLE racers ADD COLUMN removed_from integer;
--> statement-breakpoint
ALTER TABLE racers ADD COLUMN open boolean DEFAULT false NOT NULL;
--> statement-breakpoint
ALTER TABLE races ADD COLUMN form_key text;
--> statement-breakpoint
ALTER TABLE races ADD CONSTRAINT races_form_key_unique UNIQUE (form_key);
--> statement-breakpoint
ALTER TABLE pupils ADD COLUMN untimed integer DEFAULT 0 NOT NULL;
--> statement-breakpoint
-- These pupils have a win whose time cannot be believed, so their totals must be counted again.
UPDATE pupils SET solved = NULL WHERE id IN (SELECT pupil FROM games WHERE won AND (untimed OR steps * 25 > elapsed_ms));
