package highground.pictures.collage;

import highground.pictures.ScaledRows;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes an opaque PNG a row at a time. ImageIO's writer asks for an image, which is held whole. */
final class PngRows {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte[] EIGHT_BIT_RGB = {8, 2, 0, 0, 0};
    /** The filter that stores how each pixel differs from the one to its left. */
    private static final byte SUB = 1;

    private PngRows() {}

    static void write(int width, int height, ScaledRows.RowSource rows, Path file) throws IOException {
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file));
                Deflater packer = new Deflater(Deflater.BEST_SPEED)) {
            out.writeLong(SIGNATURE);
            chunk(
                    out,
                    "IHDR",
                    ByteBuffer.allocate(13)
                            .putInt(width)
                            .putInt(height)
                            .put(EIGHT_BIT_RGB)
                            .array(),
                    0,
                    13);
            try (OutputStream packed = new DeflaterOutputStream(new DataChunks(out), packer, 1 << 16)) {
                int[] row = new int[width];
                byte[] line = new byte[1 + 3 * width];
                line[0] = SUB;
                for (int y = 0; y < height; y++) {
                    rows.copy(0, y, row);
                    for (int x = 0; x < width; x++) {
                        int before = x == 0 ? 0 : row[x - 1];
                        line[3 * x + 1] = (byte) ((row[x] >> 16) - (before >> 16));
                        line[3 * x + 2] = (byte) ((row[x] >> 8) - (before >> 8));
                        line[3 * x + 3] = (byte) (row[x] - before);
                    }
                    packed.write(line);
                }
            }
            chunk(out, "IEND", new byte[0], 0, 0);
        }
    }

    private static void chunk(DataOutputStream out, String kind, byte[] bytes, int start, int length)
            throws IOException {
        byte[] name = kind.getBytes(StandardCharsets.US_ASCII);
        CRC32 check = new CRC32();
        check.update(name);
        check.update(bytes, start, length);
        out.writeInt(length);
        out.write(name);
        out.write(bytes, start, length);
        out.writeInt((int) check.getValue());
    }

    private static final class DataChunks extends OutputStream {
        private final DataOutputStream out;

        DataChunks(DataOutputStream out) {
            this.out = out;
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one});
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            chunk(out, "IDAT", bytes, start, length);
        }
    }
}
