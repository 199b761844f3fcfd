CREATE TABLE "teams" (
	"id" text PRIMARY KEY NOT NULL,
	"race" text NOT NULL,
	"class_id" text NOT NULL,
	"entered_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "races" ADD COLUMN "open" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "teams" ADD CONSTRAINT "teams_race_races_code_fk" FOREIGN KEY ("race") REFERENCES "races"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teams" ADD CONSTRAINT "teams_class_id_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "teams_by_race" ON "teams" USING btree ("race");--> statement-breakpoint
CREATE INDEX "teams_by_class" ON "teams" USING btree ("class_id");
--> statement-breakpoint
-- Until now, a class's race had that class alone. It expires 365,030 days after it was made.
INSERT INTO teams (id, race, class_id, entered_at)
SELECT code, code, class_id, expires_at - 31538592000000 FROM races WHERE class_id IS NOT NULL;
--> statement-breakpoint
CREATE FUNCTION forget_race_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	DELETE FROM names WHERE owner = OLD.code;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER forget_name_of_races AFTER DELETE ON races FOR EACH ROW EXECUTE FUNCTION forget_race_name();
--> statement-breakpoint
-- Deleting a class takes its name and its pupils out of other classes' races, which every instance must then read again.
CREATE FUNCTION touch_race() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	UPDATE races SET version = version + 1 WHERE code = OLD.race;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER touch_race_of_teams AFTER DELETE ON teams FOR EACH ROW EXECUTE FUNCTION touch_race();
