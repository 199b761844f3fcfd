import { count, eq, inArray } from "drizzle-orm";
import type { Database } from "../../src/store/database.ts";

// Never run: query-types.test.ts compiles this file.

export async function portable({ db, tables: { classes, pupils } }: Database): Promise<unknown[]> {
  const sizes = db
    .select({ id: pupils.classId, size: count().as("size") })
    .from(pupils)
    .groupBy(pupils.classId)
    .as("sizes");
  const joined: { code: string; size: number }[] = await db
    .select({ code: classes.code, size: sizes.size })
    .from(classes)
    .innerJoin(sizes, eq(sizes.id, classes.id))
    .where(inArray(classes.id, db.select({ id: pupils.classId }).from(pupils)))
    .limit(1);
  const [row] = await db.select().from(pupils).prepare("all").execute();
  const upserted: { open: boolean }[] = await db
    .insert(pupils)
    .values(row)
    .onConflictDoUpdate({ target: pupils.id, set: { open: true } })
    .returning();
  await db
    .insert(pupils)
    .select(db.select().from(pupils).where(eq(pupils.id, "")))
    .onConflictDoNothing();
  await db.update(pupils).set({ player: "p" }).where(eq(pupils.id, ""));
  await db.delete(pupils).where(eq(pupils.id, ""));
  // @ts-expect-error: rows keep their types
  const player: number = row.player;
  return [joined, upserted, player];
}

export function sqliteOnly({ db, tables: { pupils } }: Database, row: typeof pupils.$inferInsert): void {
  // @ts-expect-error
  db.transaction(() => {});
  // @ts-expect-error
  db.run("vacuum");
  // @ts-expect-error
  db.select().from(pupils).all();
  // @ts-expect-error
  db.select().from(pupils).limit(1).get();
  // @ts-expect-error
  db.select().from(pupils).values();
  // @ts-expect-error
  db.select().from(pupils).prepare(UNNAMED).all();
  // @ts-expect-error
  db.select().from(pupils).prepare(UNNAMED).get();
  // @ts-expect-error
  db.select().from(pupils).prepare(UNNAMED).values();
  // @ts-expect-error
  db.insert(pupils).values(row).run();
  // @ts-expect-error
  db.insert(pupils).values(row).returning().get();
  // @ts-expect-error
  db.update(pupils).set(row).run();
  // @ts-expect-error
  db.update(pupils).set(row).prepare(UNNAMED).run();
  // @ts-expect-error
  db.update(pupils).set(row).limit(1);
  // @ts-expect-error
  db.delete(pupils).run();
  // @ts-expect-error
  db.delete(pupils).limit(1);
}
