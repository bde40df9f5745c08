"""Serve the folder that holds this file, and open it in a browser: python serve.py [PORT] [--host ADDRESS]"""

import argparse
import contextlib
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".md": "text/plain; charset=utf-8",
}


class BookHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        """Python would ask the Windows registry, where any program may have left a wrong answer."""
        return TYPES.get(Path(str(path)).suffix.lower(), "application/octet-stream")


class BookServer(ThreadingHTTPServer):
    # On Windows, reusing an address means sharing it with whoever is listening there.
    allow_reuse_address = sys.platform != "win32"
    allow_reuse_port = False
    request_queue_size = 256  # a class opens its link all at once


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Read Poker Toy Games, with its sliders, and with no network.")
    parser.add_argument("port", nargs="?", type=int, default=8000, help="default: 8000; 0 takes any free port")
    parser.add_argument(
        "--host", default="127.0.0.1", help="this computer's address on the room's network; default: this computer only"
    )
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    try:
        server = BookServer((options.host, options.port), partial(BookHandler, directory=str(Path(__file__).parent)))
    except (OSError, OverflowError) as error:
        advice = "Check the address, or try another port: python serve.py 0"
        raise SystemExit(f"Cannot use port {options.port} of {options.host} ({error}). {advice}") from None
    address = f"http://{options.host}:{server.server_port}/"
    print(f"Read the book at {address} and press Ctrl+C here to stop.", flush=True)
    if not options.no_browser:
        webbrowser.open(address)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
