// The connection to the server's cues. A browser allows six connections to a host, so this file
// also runs as a SharedWorker, which holds one for all tabs.
"use strict";

const SILENCE_MS = 15000;
const ADDRESS = new URL("../live", self.document?.currentScript.src ?? self.location);

// Calls `tell` with {state, position, subjects}. Returns a function that ends the connection.
function followCues(tell) {
  let source, timer;
  let failures = 0;

  function expect(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function lost() {
    source.close();
    tell({ state: "lost" });
    expect(connect, Math.min(500 * 2 ** failures++, 5000));
  }

  function connect() {
    source = new EventSource(ADDRESS);
    source.onerror = lost;
    source.onmessage = (message) => {
      failures = 0;
      expect(lost, SILENCE_MS); // A cable that is pulled makes no error.
      tell({ state: "live", ...JSON.parse(message.data) });
    };
    expect(lost, SILENCE_MS);
  }

  connect();
  return () => {
    clearTimeout(timer);
    source.close();
  };
}

if (typeof window === "undefined") {
  const tabs = new Set();
  let last, stop;
  self.onconnect = ({ ports: [tab] }) => {
    tab.onmessage = ({ data: listening }) => {
      if (!listening) return tabs.delete(tab);
      tabs.add(tab);
      if (last?.state === "live") return tab.postMessage({ ...last, subjects: null });
      stop?.(); // A page has just loaded, so the server is worth trying at once.
      stop = followCues((cue) => {
        last = cue;
        for (const each of tabs) each.postMessage(cue);
      });
    };
  };
}
