import { createHmac, hash, randomBytes, timingSafeEqual } from "node:crypto";

/** What a signature is for. One made for one purpose is worthless for another. */
export type Purpose =
  | "player"
  | "form"
  | "game"
  | "deal"
  | "teacher"
  | "set"
  | "roster"
  | "join"
  | "code"
  | "code-hash"
  | "sent"
  | "replace"
  | "cards"
  | "weeks"
  | "start"
  | "race";

export interface Signer {
  sign(purpose: Purpose, text: string): string;
  verify(purpose: Purpose, text: string, signature: string): boolean;
}

/** Hex, because chat apps eat underscores and trailing hyphens in links. 96 bits. */
const SIGNATURE_LENGTH = 24;

export function createSigner(secret: string): Signer {
  const sign: Signer["sign"] = (purpose, text) =>
    createHmac("sha256", secret).update(`${purpose}\n${text}`).digest("hex").slice(0, SIGNATURE_LENGTH);
  return {
    sign,
    verify: (purpose, text, signature) =>
      isToken(signature) && timingSafeEqual(Buffer.from(signature), Buffer.from(sign(purpose, text))),
  };
}

/** A fingerprint of some text. Unlike a signature, it needs no secret. */
export function digest(text: string, length = 16): string {
  return hash("sha256", text).slice(0, length);
}

/** Ids and signatures have one shape. */
export function isToken(text: string): boolean {
  return /^[0-9a-f]{24}$/.test(text);
}

export function randomToken(): string {
  return randomBytes(SIGNATURE_LENGTH / 2).toString("hex");
}
