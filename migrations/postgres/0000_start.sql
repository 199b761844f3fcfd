CREATE TABLE "classes" (
	"id" text PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"title" text NOT NULL,
	"puzzles" text NOT NULL,
	"hints" boolean NOT NULL,
	"ranking" boolean NOT NULL,
	"locked" boolean NOT NULL,
	"expires_at" bigint NOT NULL,
	CONSTRAINT "classes_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" text PRIMARY KEY NOT NULL,
	"player" text NOT NULL,
	"rev" integer NOT NULL,
	"last_request" text NOT NULL,
	"start" text NOT NULL,
	"track" text,
	"pupil" text,
	"slot" integer,
	"challenge" integer,
	"places" text NOT NULL,
	"moves" integer NOT NULL,
	"steps" integer NOT NULL,
	"selected" integer,
	"won" boolean NOT NULL,
	"helped" boolean NOT NULL,
	"first_attempt" boolean NOT NULL,
	"elapsed_ms" bigint NOT NULL,
	"acted_at" bigint,
	"touched_at" bigint NOT NULL,
	"touched_day" integer,
	"notice" text,
	"coaching" text NOT NULL,
	"undone" text NOT NULL,
	"done" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pupils" (
	"id" text PRIMARY KEY NOT NULL,
	"class_id" text NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"player" text,
	"released" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_pupil_pupils_id_fk" FOREIGN KEY ("pupil") REFERENCES "public"."pupils"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pupils" ADD CONSTRAINT "pupils_class_id_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "public"."classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "games_by_player" ON "games" USING btree ("player");--> statement-breakpoint
CREATE INDEX "games_by_pupil" ON "games" USING btree ("pupil");--> statement-breakpoint
CREATE INDEX "games_by_day" ON "games" USING btree ("touched_day");--> statement-breakpoint
CREATE UNIQUE INDEX "pupils_by_name" ON "pupils" USING btree ("class_id","name_key");--> statement-breakpoint
CREATE INDEX "pupils_by_player" ON "pupils" USING btree ("player");