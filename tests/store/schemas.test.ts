import { readdirSync, readFileSync } from "node:fs";
import { getTableConfig as postgresConfig } from "drizzle-orm/pg-core";
import { getTableConfig as sqliteConfig } from "drizzle-orm/sqlite-core";
import { expect, test } from "vitest";
import * as postgresSchema from "../../src/store/postgres-schema.ts";
import * as sqliteSchema from "../../src/store/sqlite-schema.ts";

function shapeOf(schema, configOf) {
  const names = (columns) => columns.map(({ name }) => name);
  return Object.keys(schema)
    .sort()
    .map((key) => {
      const { name, columns, indexes, foreignKeys } = configOf(schema[key]);
      return {
        name,
        fields: Object.keys(schema[key]).filter((field) => schema[key][field].dataType),
        columns: columns.map(({ name, dataType, notNull, primary, isUnique }) => ({
          name,
          dataType,
          notNull,
          primary,
          isUnique,
        })),
        indexes: indexes.map(({ config }) => [config.name, config.unique, names(config.columns)]),
        references: foreignKeys.map((key) => [
          names(key.reference().columns),
          names(key.reference().foreignColumns),
          key.onDelete,
        ]),
      };
    });
}

test("the two schemas are alike", () => {
  expect(shapeOf(postgresSchema, postgresConfig)).toEqual(shapeOf(sqliteSchema, sqliteConfig));
});

test.each(["sqlite", "postgres"])(
  "the %s migrations have every column (after a change: npm run migrations)",
  (engine) => {
    const latest = readdirSync(`migrations/${engine}/meta`)
      .filter((name) => name.endsWith("snapshot.json"))
      .sort()
      .at(-1);
    const { tables } = JSON.parse(readFileSync(`migrations/${engine}/meta/${latest}`, "utf8"));
    expect(Object.fromEntries(Object.values(tables).map(({ name, columns }) => [name, Object.keys(columns)]))).toEqual(
      Object.fromEntries(
        shapeOf(sqliteSchema, sqliteConfig).map(({ name, columns }) => [name, columns.map((column) => column.name)]),
      ),
    );
  },
);
