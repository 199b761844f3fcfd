ALTER TABLE pupils ADD COLUMN holder text;
--> statement-breakpoint
ALTER TABLE pupils ADD COLUMN number text;
--> statement-breakpoint
ALTER TABLE pupils DROP COLUMN join_key;
--> statement-breakpoint
CREATE INDEX pupils_by_holder ON pupils (holder);
--> statement-breakpoint
ALTER TABLE players ADD COLUMN lost_seat text;
--> statement-breakpoint
ALTER TABLE classes ADD COLUMN picking_until bigint DEFAULT 0 NOT NULL;
--> statement-breakpoint
ALTER TABLE classes ADD COLUMN secret_hash text;
--> statement-breakpoint
-- Until now, a class's id was the digest of its secret.
UPDATE classes SET secret_hash = id;
--> statement-breakpoint
ALTER TABLE classes ADD CONSTRAINT classes_secret_hash_unique UNIQUE (secret_hash);
--> statement-breakpoint
-- A class's races, and their games, now last as long as the class.
UPDATE races SET expires_at = expires_at + 31536000000000 WHERE class_id IS NOT NULL;
--> statement-breakpoint
UPDATE games SET pupil = (SELECT pupil FROM racers WHERE racers.id = games.racer), touched_day = 2147483647
WHERE touched_day IS NOT NULL AND racer IN (SELECT id FROM racers WHERE pupil IS NOT NULL);
