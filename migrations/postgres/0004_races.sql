CREATE TABLE "racers" (
	"id" text PRIMARY KEY NOT NULL,
	"race" text NOT NULL,
	"pupil" text,
	"player" text NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"place" integer NOT NULL,
	"extra_ms" integer DEFAULT 0 NOT NULL,
	"joined_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "races" (
	"code" text PRIMARY KEY NOT NULL,
	"host" text NOT NULL,
	"class_id" text,
	"limit_ms" integer NOT NULL,
	"by_time" boolean NOT NULL,
	"rounds" text NOT NULL,
	"version" integer DEFAULT 0 NOT NULL,
	"rematch" text,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "classes" ADD COLUMN "by_time" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "challenge_ms" integer;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "started_at" bigint;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "splits" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "reached" text;--> statement-breakpoint
ALTER TABLE "racers" ADD CONSTRAINT "racers_race_races_code_fk" FOREIGN KEY ("race") REFERENCES "public"."races"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "racers" ADD CONSTRAINT "racers_pupil_pupils_id_fk" FOREIGN KEY ("pupil") REFERENCES "public"."pupils"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "races" ADD CONSTRAINT "races_class_id_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "public"."classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "racers_by_name" ON "racers" USING btree ("race","name_key");--> statement-breakpoint
CREATE UNIQUE INDEX "racers_by_place" ON "racers" USING btree ("race","place");--> statement-breakpoint
CREATE INDEX "racers_by_player" ON "racers" USING btree ("player");--> statement-breakpoint
CREATE INDEX "racers_by_pupil" ON "racers" USING btree ("pupil");--> statement-breakpoint
CREATE INDEX "races_by_class" ON "races" USING btree ("class_id");--> statement-breakpoint
CREATE INDEX "races_by_host" ON "races" USING btree ("host");