"""A chat server on loopback, which rates as a test tells it to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def chat_reply(content, finish_reason="stop", **more):
    message = {"role": "assistant", "content": content, **more}
    return 200, {}, {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        rows = json.loads(body["messages"][1]["content"])
        self.server.requests.append({"headers": dict(self.headers), "body": body, "rows": rows})
        status, headers, reply = self.server.script(rows) or self.server.honest_reply(rows)
        content = json.dumps(reply).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """`rate` gives a term's rating. `script` may give a whole reply to a request's rows instead."""

    def __init__(self, rate):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.rate, self.script, self.requests = rate, lambda rows: None, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def honest_reply(self, rows):
        """In reverse, so that only the numbers can match answers to terms."""
        return chat_reply(json.dumps({r["number"]: self.rate(r["term"]) for r in rows[::-1]}))

    @property
    def asked(self):
        return [row["term"] for request in self.requests for row in request["rows"]]

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
