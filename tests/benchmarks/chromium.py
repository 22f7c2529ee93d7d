"""Asks headless Chromium which text of a page can be seen. Nothing is fetched or run."""

import base64
import json
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

import numpy as np
from PySide6.QtGui import QImage

WIDTH, HEIGHT = 1024, 3000
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", "--hide-scrollbars",
]  # fmt: skip
# Each text, with those of its boxes that a click would reach, or null if it lies below the window.
TEXTS = """(() => {
  const found = [], walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  for (let node; node = walker.nextNode();) {
    const parent = node.parentElement, range = document.createRange();
    if (!node.data.trim() || parent.matches('style, script, title')) continue;
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()].filter(box => box.height > 3 && box.width > 0);
    const isShown = parent.checkVisibility({opacityProperty: true, visibilityProperty: true});
    const isReached = box => document
      .elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2).includes(parent);
    const isBeyond = parent.matches('option, textarea')
      || isShown && boxes.length && boxes[0].bottom > innerHeight;
    found.push([node.data, isBeyond ? null : boxes.slice(0, 5).filter(b => isShown && isReached(b))
      .map(box => [box.left, box.top, box.right, box.bottom])]);
  }
  for (const node of document.querySelectorAll('img, input'))
    found.push([(node.alt || '') + ' ' + (node.value || ''), null]);
  return found;
})()"""
ERASE = """for (const node of document.querySelectorAll('*')) {
  node.style?.setProperty('transition', 'none', 'important');
  node.style?.setProperty('-webkit-text-fill-color', 'transparent', 'important');
  node.style?.setProperty('text-shadow', 'none', 'important');
}"""


class Browser:
    def __init__(self, process):
        self._process, self._calls, self._pending, self._session = process, 0, b"", {}
        target = self._call("Target.createTarget", url="about:blank")
        self._session = self._call("Target.attachToTarget", flatten=True, **target)
        self._call("Emulation.setScriptExecutionDisabled", value=True)
        self._call("Network.enable")
        self._call("Network.setBlockedURLs", urls=["*"])
        size = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": False}
        self._call("Emulation.setDeviceMetricsOverride", **size)
        self._frame = self._call("Page.getFrameTree")["frameTree"]["frame"]["id"]

    def _call(self, method, **params):
        self._calls += 1
        request = {"id": self._calls, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while True:
            while b"\0" not in self._pending:
                if not (chunk := self._process.stdout.read1(1 << 20)):
                    raise RuntimeError("Chromium has stopped.")
                self._pending += chunk
            line, _, self._pending = self._pending.partition(b"\0")
            if (reply := json.loads(line)).get("id") == self._calls:
                return reply["result"]

    def _run(self, script):
        return self._call("Runtime.evaluate", expression=script, returnByValue=True)["result"]

    def _pixels(self):
        png = base64.b64decode(self._call("Page.captureScreenshot", optimizeForSpeed=True)["data"])
        image = QImage.fromData(png).convertToFormat(QImage.Format.Format_RGB32)
        return np.array(image.constBits(), np.int16).reshape(HEIGHT, WIDTH, 4)

    def texts(self, html):
        """Each text, and whether erasing it changes the picture; None where that is not known."""
        inert = re.sub(r"(?i)http-equiv|(?<=<)(?:i?frame|object|embed|link)\b", "x-off", html)
        self._call("Page.navigate", url="about:blank")  # a document keeps some of its last page
        self._call("Page.setDocumentContent", frameId=self._frame, html=inert)
        before = self._pixels()
        texts = self._run(TEXTS)["value"]
        self._run(ERASE)
        change = np.abs(before - self._pixels())

        def is_seen(box):
            left, top, right, bottom = (max(0, round(edge)) for edge in box)
            return change[top:bottom, left:right].max(initial=0) > 16

        return [
            (text, boxes if boxes is None else any(map(is_seen, boxes))) for text, boxes in texts
        ]


@contextmanager
def browser():
    flags = FLAGS + ["--no-sandbox"] * (os.geteuid() == 0)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [shutil.which("chromium"), *flags, f"--user-data-dir={profile}"]
        # Chromium takes commands on descriptor 3 and answers on 4.
        shell = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command]
        with subprocess.Popen(shell, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            try:
                yield Browser(process)
            finally:
                process.terminate()
