import { GECKODRIVER } from "../support/needs.ts";

const WEBKIT_DRIVER = "/usr/bin/WebKitWebDriver";
const FIREFOX = "/usr/bin/firefox-esr";

/** Firefox can look up no host at all, and the services that would try are off. The site's address is a number. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

/** `programs` has a program from each Debian package that is needed. */
export const BROWSERS = {
  // The driver starts WebKitGTK's MiniBrowser, which has no background services.
  webkit: {
    programs: { "webkit2gtk-driver": WEBKIT_DRIVER },
    driver: WEBKIT_DRIVER,
    // The virtual display has no graphics card.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    capabilities: {},
  },
  firefox: {
    programs: { "firefox-esr": FIREFOX },
    driver: GECKODRIVER,
    // Without this, Firefox ignores the preference that stops its remote settings.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: { "moz:firefoxOptions": { binary: FIREFOX, prefs: FIREFOX_PREFERENCES } },
  },
};
