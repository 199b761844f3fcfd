import { randomUUID } from "node:crypto";
import postgres from "postgres";
import { POSTGRES } from "./needs.ts";

const made = [];

export async function query(url, text) {
  const sql = postgres(url, { max: 1, onnotice() {} });
  return await sql.unsafe(text).finally(() => sql.end());
}

/** The URL of a new, empty database on the test server. */
export async function freshDatabase() {
  const name = `huarongdao_${randomUUID().replaceAll("-", "")}`;
  await query(POSTGRES, `create database ${name}`);
  made.push(name);
  return Object.assign(new URL(POSTGRES), { pathname: name }).href;
}

export async function dropDatabases() {
  for (const name of made.splice(0)) await query(POSTGRES, `drop database ${name} with (force)`);
}
