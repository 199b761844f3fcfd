import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./processes.ts";
import { waitFor } from "./waiting.ts";

/** A program from each Debian package that a desktop needs. */
export const DESKTOP_PROGRAMS = {
  xvfb: "/usr/bin/Xvfb",
  openbox: "/usr/bin/openbox",
  dbus: "/usr/bin/dbus-daemon",
};

/** A virtual display with its own home folder and message bus, so that the user's desktop is left alone. */
export class Desktop {
  home = temporaryFolder();
  #running = new Set();
  #env = {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(this.home, "bus")}`,
    GSETTINGS_BACKEND: "memory",
  };

  async start() {
    // Xvfb picks a free display, and prints its number when it is ready.
    const xvfb = this.launch("Xvfb", [
      "-displayfd",
      "1",
      "-screen",
      "0",
      "1280x900x24",
      "-nolisten",
      "tcp",
      "-noreset",
    ]);
    this.#env.DISPLAY = `:${await xvfb.until("a display", () => /^(\d+)\n/m.exec(xvfb.output)?.[1])}`;

    const bus = this.launch("dbus-daemon", [
      "--session",
      "--nofork",
      `--address=${this.#env.DBUS_SESSION_BUS_ADDRESS}`,
    ]);
    await bus.until("the message bus", () => existsSync(join(this.home, "bus")));

    // Openbox's default keys would swallow Orca's Alt+Shift+arrows.
    const config = join(this.home, "openbox.xml");
    writeFileSync(config, '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/></openbox_config>');
    const manager = this.launch("openbox", ["--config-file", config, "--startup", "echo managing"]);
    await manager.until("the window manager", () => manager.output.includes("managing"));
  }

  /** Starts a program in a process group of its own, so that stopping it also ends its children. */
  launch(command, args, env = {}) {
    const child = spawn(command, args, { env: { ...this.#env, ...env }, detached: true });
    const exited = once(child, "exit");
    const isRunning = () => child.exitCode === null && child.signalCode === null;
    const program = {
      output: "",
      /** Waits, but fails at once if the program ends. */
      until: (what, probe) =>
        waitFor(what, () => {
          if (!isRunning()) throw new Error(`${command} ended before ${what}:\n${program.output}`);
          return probe();
        }),
      stop: async () => {
        if (!this.#running.delete(program)) return;
        signalGroup(child.pid, "SIGTERM");
        const impatience = setTimeout(() => signalGroup(child.pid, "SIGKILL"), 2000);
        await exited;
        clearTimeout(impatience);
        signalGroup(child.pid, "SIGKILL");
      },
    };
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        program.output += text;
      });
    }
    this.#running.add(program);
    return program;
  }

  /** Takes xdotool's key names, such as "shift+Up". */
  press(key) {
    execFileSync("xdotool", ["key", "--delay", "40", key], { env: this.#env });
  }

  type(text) {
    execFileSync("xdotool", ["type", "--delay", "60", text], { env: this.#env });
  }

  async stop() {
    for (const program of [...this.#running].reverse()) await program.stop();
  }
}

function signalGroup(pid, signal) {
  try {
    process.kill(-pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}
