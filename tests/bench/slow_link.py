"""A file server at the far end of a slow line. It compresses what it sends, as public hosts do."""

import gzip
import threading
import time
from functools import cache
from io import BytesIO
from pathlib import Path

from harness import SubPathHandler

BYTES_A_SECOND = 10e6 / 8
ROUND_TRIP = 0.02
PACKET = 8192

_line = threading.Lock()


@cache
def gzipped(file):
    return gzip.compress(file.read_bytes())


class SlowHandler(SubPathHandler):
    """Every response waits for one round trip, and then all of them share the line."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    free_at = 0.0

    def send_head(self):
        file = Path(self.translate_path(self.path))
        time.sleep(ROUND_TRIP)
        if not file.is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(file))))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return BytesIO(gzipped(file))

    def copyfile(self, source, target):
        arrives = time.perf_counter()
        while packet := source.read(PACKET):
            with _line:
                arrives = SlowHandler.free_at = max(SlowHandler.free_at, arrives) + len(packet) / BYTES_A_SECOND
            time.sleep(max(0, arrives - time.perf_counter()))
            target.write(packet)
