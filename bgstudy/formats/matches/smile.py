"""Smile, the binary form of JSON in which BGBlitz saves a match. No well-kept library reads it."""

import struct

_HEADER = b":)\n\x01"  # the last byte says that keys can be referred to again, and values cannot
_CONSTANTS = {0x20: "", 0x21: None, 0x22: False, 0x23: True}
_INTEGERS, _LONG_TEXTS, _DOUBLE = (0x24, 0x25), (0xE0, 0xE4), 0x29
_ARRAY, _END_OF_ARRAY, _OBJECT, _END_OF_OBJECT, _END_OF_TEXT = range(0xF8, 0xFD)
_LONG_KEY, _MOST_KEYS, _DEEPEST = 0x34, 1024, 32


def _zigzag(number: int) -> int:
    return (number >> 1) ^ -(number & 1)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, len(_HEADER)
        self._keys: list[str] = []

    def _byte(self) -> int:
        self._at += 1
        return self._data[self._at - 1]

    def _text(self, length: int) -> str:
        self._at += length
        return self._data[self._at - length : self._at].decode(errors="replace")

    def _long_text(self) -> str:
        return self._text(self._data.index(_END_OF_TEXT, self._at) + 1 - self._at)[:-1]

    def _integer(self) -> int:
        """Each byte gives seven bits, until one with its top bit set gives the last six."""
        number = 0
        for _ in range(10):
            if (byte := self._byte()) & 0x80:
                return _zigzag(number << 6 | byte & 0x3F)
            number = number << 7 | byte
        raise ValueError

    def _double(self) -> float:
        bits = sum(self._byte() << 7 * place for place in range(9, -1, -1))
        return float(struct.unpack(">d", (bits % 2**64).to_bytes(8))[0])

    def _key(self, token: int) -> str:
        if 0x40 <= token < 0x80:
            return self._keys[token - 0x40]
        if 0x30 <= token < _LONG_KEY:
            return self._keys[(token & 3) << 8 | self._byte()]
        if token == _LONG_KEY:
            key = self._long_text()
        elif 0x80 <= token < _ARRAY:
            key = self._text(token - (0x7F if token < 0xC0 else 0xBE))
        else:
            raise ValueError
        if len(self._keys) == _MOST_KEYS:
            self._keys.clear()
        self._keys.append(key)
        return key

    def value(self, token: int, depth: int = 0) -> object:
        if 0x40 <= token < 0xC0:
            return self._text(token - (0x3F if token < 0x80 else 0x7E))
        if 0xC0 <= token < 0xE0:
            return _zigzag(token & 0x1F)
        if token in _CONSTANTS:
            return _CONSTANTS[token]
        if token == _OBJECT and depth < _DEEPEST:
            keys = map(self._key, iter(self._byte, _END_OF_OBJECT))
            return {key: self.value(self._byte(), depth + 1) for key in keys}
        if token == _ARRAY and depth < _DEEPEST:
            return [self.value(each, depth + 1) for each in iter(self._byte, _END_OF_ARRAY)]
        if token in _INTEGERS:
            return self._integer()
        if token in _LONG_TEXTS:
            return self._long_text()
        if token == _DOUBLE:
            return self._double()
        raise ValueError

    def whole(self) -> object:
        return self.value(self._byte())


def from_smile(data: bytes) -> object:
    """Data that is damaged or cut short raises a `ValueError`."""
    if not data.startswith(_HEADER):
        raise ValueError
    try:
        return _Reader(data).whole()
    except IndexError:
        raise ValueError from None
