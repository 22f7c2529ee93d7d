"""Write small .msg ([MS-CFB], [MS-OXMSG]) and .pst ([MS-PST]) files.

Properties are {tag: value}: text, bytes, a number, a datetime, or Ansi for 8-bit text.
"""

import struct
import zlib
from datetime import UTC, datetime
from itertools import accumulate, count

END_OF_CHAIN, FAT_SECTOR, NONE = 0xFFFFFFFE, 0xFFFFFFFD, 0xFFFFFFFF


class Ansi(bytes):
    pass


def typed(value):
    if isinstance(value, datetime):
        seconds = int((value - datetime(1601, 1, 1, tzinfo=UTC)).total_seconds())
        return 0x0040, struct.pack("<Q", seconds * 10**7)
    if isinstance(value, int):
        return 0x0003, struct.pack("<I", value)
    if isinstance(value, str):
        return 0x001F, value.encode("utf-16-le")
    return 0x001E if isinstance(value, Ansi) else 0x0102, value


def padded(data, unit):
    return data + bytes(-len(data) % unit)


def msg_storage(properties, recipients=(), attachments=(), header_size=32):
    """An attachment's "message" is another storage, with a header of 24 bytes."""
    storage, table = {}, bytes(header_size)
    for tag, value in properties.items():
        if tag == "message":
            storage["__substg1.0_3701000D"] = value
            continue
        kind, data = typed(value)
        if kind not in (0x0003, 0x0040):
            storage[f"__substg1.0_{tag:04X}{kind:04X}"] = data
            data = struct.pack("<I", len(data))
        table += struct.pack("<HHI8s", kind, tag, 6, data)
    for prefix, rows in (("recip", recipients), ("attach", attachments)):
        for index, row in enumerate(rows):
            storage[f"__{prefix}_version1.0_#{index:08X}"] = msg_storage(row, header_size=8)
    return {**storage, "__properties_version1.0": table}


def compound_file(root):
    """Every stream must be under 4096 bytes, so that all fit in the mini stream."""
    mini_stream, mini_fat, entries = bytearray(), [], [None]

    def chain(table, data, unit):
        start, length = len(table), -(-len(data) // unit)
        table += [*range(start + 1, start + length), END_OF_CHAIN][:length]
        return start if length else END_OF_CHAIN

    def entry(name, kind, sibling, child, start, size):
        name = (name + "\0").encode("utf-16-le")
        return struct.pack(
            "<64sHBBIII36xIQ", name, len(name), kind, 1, NONE, sibling, child, start, size
        )

    def add_children(storage):
        sibling = NONE
        for name, value in storage.items():
            if isinstance(value, dict):
                entries.append(entry(name, 1, sibling, add_children(value), 0, 0))
            else:
                entries.append(
                    entry(name, 2, sibling, NONE, chain(mini_fat, value, 64), len(value))
                )
                mini_stream.extend(padded(value, 64))
            sibling = len(entries) - 1
        return sibling

    child, fat = add_children(root), [FAT_SECTOR]
    entries[0] = entry("Root Entry", 5, NONE, child, 1, len(mini_stream))
    parts = [bytes(mini_stream), struct.pack(f"<{len(mini_fat)}I", *mini_fat), b"".join(entries)]
    _, mini_fat_start, directory_start = (chain(fat, part, 512) for part in parts)
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x2I4x6I",
        *(0x3E, 3, 0xFFFE, 9, 6, 1, directory_start, 4096),
        *(mini_fat_start, -(-len(parts[1]) // 512), END_OF_CHAIN, 0, 0),
    )
    sectors = [header, struct.pack(f"<{len(fat)}I", *fat)]
    return b"".join([s.ljust(512, b"\xff") for s in sectors] + [padded(p, 512) for p in parts])


class Heap:
    def __init__(self):
        self.items = []

    def add(self, data):
        self.items += [data] if data else []
        return len(self.items) << 5 if data else 0

    def cell(self, value):
        kind, data = typed(value)
        return kind, data if kind == 0x0003 else struct.pack("<I", self.add(data))

    def tree(self, key_size, value_size, records):
        return self.add(struct.pack("<4BI", 0xB5, key_size, value_size, 0, self.add(records)))

    def block(self, signature, root):
        offsets = list(accumulate(map(len, self.items), initial=12))
        body = padded(b"".join(self.items), 2)
        header = struct.pack("<HBBI4x", 12 + len(body), 0xEC, signature, root)
        return header + body + struct.pack(f"<HH{len(offsets)}H", len(self.items), 0, *offsets)


def property_block(properties):
    heap = Heap()
    records = [struct.pack("<HH4s", t, *heap.cell(properties[t])) for t in sorted(properties)]
    return heap.block(0xBC, heap.tree(2, 6, b"".join(records)))


def table_block(rows):
    """`rows` is {identifier: properties}, all with the same tags."""
    heap = Heap()
    rows = [{0x67F2: identifier, 0x67F3: 0, **row} for identifier, row in rows.items()]
    first = rows[0] if rows else {0x67F2: 0, 0x67F3: 0}
    columns = sorted((tag, typed(value)[0], i) for i, (tag, value) in enumerate(first.items()))
    cells = b"".join(b"".join(heap.cell(v)[1] for v in row.values()) + b"\xff" for row in rows)
    index = b"".join(struct.pack("<II", row[0x67F2], i) for i, row in enumerate(rows))
    width = 4 * len(columns)
    info = struct.pack(
        "<BB4H3I",
        *(0x7C, len(columns), width, width, width, width + 1),
        *(heap.tree(4, 4, index), heap.add(cells), 0),
    )
    info += b"".join(struct.pack("<3HBB", kind, tag, 4 * i, 4, i) for tag, kind, i in columns)
    return heap.block(0x7C, heap.add(info))


def pst_checksum(data):
    return zlib.crc32(data, NONE) ^ NONE


class PstWriter:
    def __init__(self):
        self.data = bytearray(1024)
        self.nodes, self.blocks, self.serials = {}, {}, count(0x400)

    def block(self, data, internal=False):
        identifier = 4 * next(self.serials) + 2 * internal
        self.blocks[identifier] = struct.pack("<QQHH4x", identifier, len(self.data), len(data), 2)
        self.data += padded(data + bytes(16), 64)[:-16]
        self.data += struct.pack("<HHIQ", len(data), 0, pst_checksum(data), identifier)
        return identifier

    def node(self, identifier, data, parent=0, parts=None):
        rows = [struct.pack("<3Q", n, self.block(d), 0) for n, d in sorted((parts or {}).items())]
        below = (
            self.block(struct.pack("<BBH4x", 2, 0, len(rows)) + b"".join(rows), True) if rows else 0
        )
        self.nodes[identifier] = struct.pack("<3QI4x", identifier, self.block(data), below, parent)
        return identifier

    def message(self, parent, properties, recipients=(), attachments=()):
        parts = {next(self.serials) << 5 | 5: property_block(a) for a in attachments}
        if attachments:
            parts[0x671] = table_block({identifier: {} for identifier in parts})
        if recipients:
            parts[0x692] = table_block(dict(enumerate(recipients)))
        flags = {0x001A: "IPM.Note", 0x0E07: 0x10 if attachments else 0}
        return self.node(
            next(self.serials) << 5 | 4, property_block(flags | properties), parent, parts
        )

    def folder(self, parent, name, contents, identifier=None):
        """`contents` is {name: contents} for subfolders, and under None the messages."""
        own = identifier or next(self.serials) << 5 | 2
        self.node(own, property_block({0x3001: name}), parent)
        children = [self.folder(own, n, inner) for n, inner in contents.items() if n is not None]
        messages = [self.message(own, *message) for message in contents.get(None, [])]
        self.node(own + 11, table_block({child: {} for child in children}))
        self.node(own + 12, table_block({message: {} for message in messages}))
        return own

    def page(self, kind, rows, level):
        self.data = padded(self.data, 512)
        identifier, offset, size = next(self.serials), len(self.data), len(rows[0])
        body = struct.pack("<488s4B4x", b"".join(rows), len(rows), 488 // size, size, level)
        self.data += body + struct.pack("<BBHIQ", kind, kind, 0, pst_checksum(body), identifier)
        return struct.pack("<QQ", identifier, offset)

    def index(self, kind, entries):
        rows = [entries[key] for key in sorted(entries)]
        leaves = [rows[i : i + 15] for i in range(0, len(rows), 15)]
        return self.page(kind, [leaf[0][:8] + self.page(kind, leaf, 0) for leaf in leaves], 1)


def pst_file(contents):
    writer = PstWriter()
    writer.node(0x21, property_block({0x3001: "Personal Folders"}))
    writer.folder(0x122, "", {"Top of Personal Folders": contents}, 0x122)
    indexes = writer.index(0x81, writer.nodes) + writer.index(0x80, writer.blocks)
    header = struct.pack(
        "<2sHHBB168xQ24x32s264xB11x", b"SM", 23, 19, 1, 1, len(writer.data), indexes, 0x80
    )
    checksums = [struct.pack("<I", pst_checksum(header[:size])) for size in (471, 516)]
    writer.data[:528] = b"!BDN" + checksums[0] + header + checksums[1]
    return bytes(writer.data)
