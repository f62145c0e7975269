"""A server that speaks the OpenAI chat protocol, and is sent only what lexrank means to send."""

import json
import os
import re
import ssl
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from lexrank import __version__
from lexrank.errors import LexrankError, require_extra
from lexrank.progress import log

KEY_VARIABLE = "LEXRANK_API_KEY"
_RETRIES = 4
_QUOTED_LENGTH = 200
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_OUR_FIELDS = {"model", "messages", "stream"}


class Reply(NamedTuple):
    text: str
    refused: bool = False
    cut_off: bool = False


def _checked_address(api: str) -> str:
    """The address is printed and saved, so it may hold no secret."""
    try:
        parts = urlsplit(api.strip())
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or not api.strip().isprintable():
        raise LexrankError("--api needs a full address, such as http://localhost:8080/v1")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise LexrankError(f"--api takes no password or query: put a key in {KEY_VARIABLE}")
    return parts.geturl().rstrip("/").removesuffix("/chat/completions")


def _read_reply(body: str) -> Reply:
    try:
        choice = json.loads(body)["choices"][0]
        message, ending = choice["message"], choice.get("finish_reason")
        text, refusal = message.get("content") or "", message.get("refusal")
    except (ValueError, LookupError, TypeError, AttributeError):
        return Reply(body)
    if refusal or ending == "content_filter":
        return Reply(str(refusal or ""), refused=True)
    return Reply(text if isinstance(text, str) else json.dumps(text), cut_off=ending == "length")


class Server:
    """`options` are more fields for each request, such as `temperature`."""

    def __init__(self, api: str, model: str, options: Mapping[str, Any] | None = None) -> None:
        require_extra("llm", "rate", "openai")
        import openai

        self.api, self.model, self.options = _checked_address(api), model, dict(options or {})
        if taken := _OUR_FIELDS & self.options.keys():
            raise LexrankError(f"--api-option cannot set {min(taken)!r}")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise LexrankError(f"{KEY_VARIABLE} holds a space or a character that no key has")
        parts = urlsplit(self.api)
        if self._key and parts.scheme == "http" and parts.hostname not in _LOOPBACK:
            log.warning("%s is not https, so the key will travel unencrypted", self.api)
        # By default the client follows redirects and the environment's proxies, to other hosts.
        # Distrusting the environment also hides SSL_CERT_FILE, which a private server may need.
        transport = openai.DefaultHttpxClient(
            follow_redirects=False,
            trust_env=False,
            verify=ssl.create_default_context() if "SSL_CERT_FILE" in os.environ else True,
            event_hooks={"request": [self._replace_headers]},
        )
        self._client = openai.OpenAI(
            base_url=self.api, api_key="unused", max_retries=_RETRIES, http_client=transport
        )

    def _replace_headers(self, request: Any) -> None:
        """The client adds OPENAI_ORG_ID, OPENAI_CUSTOM_HEADERS and more, so none of its stay."""
        request.headers.clear()
        request.headers.update(
            {
                "Host": request.url.netloc.decode(),
                "Accept": "application/json",
                "Content-Type": "application/json",
                "Content-Length": str(len(request.content)),
                "User-Agent": f"lexrank/{__version__}",
            }
        )
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    @property
    def has_key(self) -> bool:
        return bool(self._key)

    def quote(self, text: str) -> str:
        """What the server said, made safe to print. A server may echo the key."""
        text = text.replace(self._key, "[key]") if self._key else text
        return repr(" ".join(text.split())[:_QUOTED_LENGTH])

    def ask(self, prompt: str, data: str) -> Reply:
        import openai

        messages = [{"role": "system", "content": prompt}, {"role": "user", "content": data}]
        body = {"model": self.model, "messages": messages, **self.options}
        try:
            # As text, since the client would take any JSON at all as a completion.
            return _read_reply(self._client.post("/chat/completions", body=body, cast_to=str))
        except openai.APIStatusError as error:
            if error.code == "content_filter":
                return Reply("", refused=True)
            fault = self._status_fault(error.status_code, error.response.text)
        except openai.APIError as error:
            fault = f"could not be reached: {self.quote(str(error.__cause__ or error))}"
        # Raised out here, so that no traceback carries the server's own words.
        raise LexrankError(f"{self.api} {fault}")

    def _status_fault(self, status: int, body: str) -> str:
        if status in (401, 403):  # the body often holds part of the key
            advice = "check the key in" if self._key else "put its key in"
            return f"refused the request (status {status}): {advice} {KEY_VARIABLE}"
        if 300 <= status < 400:
            return f"redirects elsewhere (status {status}): give the final address as --api"
        advice = ". Check --api-model, and whether --api should end in /v1" if status == 404 else ""
        return f"answered with status {status}: {self.quote(body)}{advice}"

    def close(self) -> None:
        self._client.close()
