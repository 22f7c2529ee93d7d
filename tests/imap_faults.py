"""Faults of real servers, for `Proxy.faults`. Each rewrites the responses to a command."""

import re

_BODY = re.compile(rb"(BODY\[\](?:<0>)?) \{\d+\}\r\n(.*)\)\r\n\Z", re.DOTALL)
_KEYWORD = re.compile(
    rb"\b(OK|FETCH|LIST|EXISTS|EXPUNGE|UID\w*|FLAGS|BODY|RFC822\.SIZE|COPYUID|NIL)\b"
)


def _is(kind, response):
    return re.match(rb"\* (\d+ )?%s\b" % kind.encode(), response)


def _with_closing(responses, answer):
    return [*responses[:-1], responses[-1].split()[0] + f" {answer}\r\n".encode()]


def without(kind, keep=0):
    """Leave out the untagged responses of a kind, but for the first `keep`."""

    def fault(_, responses):
        dropped = [response for response in responses if _is(kind, response)][keep:]
        return [response for response in responses if response not in dropped]

    return fault


def closing(command, answer):
    """Carry the command out, and close with another answer."""
    return lambda given, responses: (
        _with_closing(responses, answer) if given == command else responses
    )


def after(command, fault):
    """Play a fault from the end of a command on."""
    seen = set()

    def later(given, responses):
        responses = fault(given, responses) if command in seen else responses
        seen.add(given)
        return responses

    return later


def bodies(change):
    """Send `change(message)` in each message's place, where None is NIL."""

    def replace(found):
        raw = change(found[2])
        return found[1] + (b" NIL" if raw is None else b" {%d}\r\n%s" % (len(raw), raw)) + b")\r\n"

    return lambda _, responses: [_BODY.sub(replace, response) for response in responses]


def refusing_bodies(answer):
    def fault(_, responses):
        if not any(map(_BODY.search, responses)):
            return responses
        if answer.startswith("BYE"):
            return [f"* {answer}\r\n".encode()]
        return _with_closing(responses[-1:], answer)

    return fault


def message_limit(limit):
    """Fetch only the highest UIDs, as in RFC 9738."""

    def fault(command, responses):
        fetched = [response for response in responses if _is("FETCH", response)]
        if command != "UID FETCH" or len(fetched) <= limit:
            return responses
        lowest = int(re.search(rb"UID (\d+)", fetched[-limit])[1])
        responses = [response for response in responses if response not in fetched[:-limit]]
        return _with_closing(responses, f"OK [MESSAGELIMIT {limit} {lowest}] Some")

    return fault


def mixed_case(_, responses):
    lines = (response.partition(b"\n") for response in responses)
    return [
        _KEYWORD.sub(lambda word: word[0].title(), line) + end + rest for line, end, rest in lines
    ]


def mispaired(_, responses):
    """Give the new UIDs of COPYUID in reverse."""

    def reverse(found):
        return found[1] + b",".join(b"%d" % n for n in range(int(found[3]), int(found[2]) - 1, -1))

    return [re.sub(rb"(\[COPYUID \d+ \S+ )(\d+):(\d+)", reverse, each) for each in responses]


def overstated_sizes(_, responses):
    def larger(found):
        return b"RFC822.SIZE %d" % (int(found[1]) * 2)

    return [re.sub(rb"RFC822\.SIZE (\d+)", larger, response) for response in responses]
