import { nameKey } from "./names.ts";

// The words by which a roster's headings, titles and footers are known.

/** A cell as it is compared with these words: without case, spaces or punctuation. */
export function asWord(cell: string): string {
  return nameKey(cell).replace(/(?!#)\p{P}/gu, "");
}

export const NAME_HEADING: RegExp =
  /^(?:(?:[学學]生)?(?:姓名|名字)(?:name)?|[学學]生|[昵暱][称稱]|(?:student|pupil|full|nick)?s?names?|students?|pupils?)$/;
export const GIVEN_HEADING: RegExp = /^(?:(?:student|pupil)?(?:first|given|fore)names?|first|名字?)$/;
export const FAMILY_HEADING: RegExp = /^(?:(?:student|pupil)?(?:last|family|sur)names?|last|姓氏?)$/;

/** Headings over numbers. Where a roster has several, the one that pupils are likeliest to know comes first. */
export const NUMBER_HEADINGS: readonly RegExp[] = [
  /^(?:座位?[号號]|seat(?:no|number)?)$/,
  /^(?:[学學][号號]|(?:student|pupil|roll)(?:no|number|id)|idnumber|sisuserid)$/,
  /^(?:[序编編][号號]|[号號][码碼]|no|number|id|#)$/,
];

/** The first cell of a row that a register or a gradebook adds to its pupils. */
export const FOOTER: RegExp =
  /^(?:[合总總小共][计計]|共\d+人|[总總]?人[数數]|平均|班主任|班?[导導][师師]|[备備][注註])/;
/** The same in English. These words can begin a real name, so they count only where they are the whole of it. */
export const NOT_A_NAME: RegExp =
  /^(?:total\d*|(?:class|overall)?average|date|points(?:possible)?|studenttest|teststudent)$/;

const TITLE_SIGNS = [
  /名[单單册冊]|年[级級]|班[级級]|.班|[学學][期年校]|..(?:[小中][学學]|[国國][小中])$|.(?:[组組队隊]|社[团團]?|老[师師])$/,
  /\b(?:class|roster|grade|year|period|register|term|semester|school|(?:home)?room|section|pupils|students)\b/,
  /\b(?:club|team|group|list|teacher|total|boys|girls|mr|mrs|ms|miss)\b|^[男女]生$/,
  /(?:name|\bnom|\bnombre|[姓氏]名|名前|이름)$/,
  /^sep=|^[`~_.*#]+$|[:：@]|\b20\d\d\b/,
];
/** Text like this is more likely a title or a remark than a name. It is only a sign, so the teacher is asked. */
export const TITLE: RegExp = new RegExp(TITLE_SIGNS.map(({ source }) => source).join("|"), "i");
