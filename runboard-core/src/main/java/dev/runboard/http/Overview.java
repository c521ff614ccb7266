package dev.runboard.http;

import dev.runboard.digest.Sha256;
import dev.runboard.json.Json;
import dev.runboard.wire.Board;
import java.util.HexFormat;

/** The board at one moment, written once for all its viewers. */
final class Overview {
    private static final int TAG_BYTES = 8;

    final Board board;
    final byte[] json;

    /** The same for two boards that say the same. */
    final String tag;

    Overview(Board board) {
        this.board = board;
        json = Json.write(board);
        tag = HexFormat.of().formatHex(Sha256.newDigest().digest(json), 0, TAG_BYTES);
    }
}
