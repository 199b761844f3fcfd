#!/bin/sh
# Starts Huarongdao for the room's network, on macOS or Linux. It honours PORT, HOST and DATA_DIR.
app="$(dirname "$0")/app"
deno="$app/$(uname -s)-$(uname -m)/deno"

fail() {
  printf '%s\n' "$@" "Press Enter to close. 按回车键关闭。"
  [ ! -t 0 ] || read -r _
  exit 1
}

[ -d "$app" ] || fail "Unzip the whole zip first, then open the start file in the new folder." \
  "请先把整个压缩包解压，再打开新文件夹里的启动文件。"
[ -f "$deno" ] || fail "This zip is not for this kind of computer ($(uname -sm))." "这个压缩包不适用于这台电脑。"

# macOS marks each downloaded file. Once this one is allowed, it would still refuse Deno and SQLite in turn.
[ "$(uname -s)" != Darwin ] || xattr -dr com.apple.quarantine "$app" 2>/dev/null
# Some unzipping programs drop the right to run.
[ -x "$deno" ] || chmod +x "$deno"

export DENO_NO_UPDATE_CHECK=1
exec "$deno" run -A --v8-flags=--max-semi-space-size=8 --no-config --no-lock --node-modules-dir=manual \
  "$app/dist/main.js" class --home
