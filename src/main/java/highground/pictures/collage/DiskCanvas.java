package highground.pictures.collage;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Pixels to paint on, kept in a file so that they take none of the heap. Closing it deletes the file. */
final class DiskCanvas implements Closeable {
    private final int width;
    private final int height;
    private final FileChannel file;
    private final Arena mapping = Arena.ofConfined();
    private final IntBuffer pixels;

    DiskCanvas(Path scratch, int width, int height, int color) throws IOException {
        this.width = width;
        this.height = height;
        file = FileChannel.open(
                scratch, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        try {
            fill(color | 0xFF000000);
            pixels = file.map(FileChannel.MapMode.READ_WRITE, 0, file.size(), mapping)
                    .asByteBuffer()
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }

    /** By plain writing, which tells of a full disk in an orderly way, as writing to mapped memory does not. */
    private void fill(int color) throws IOException {
        ByteBuffer row = ByteBuffer.allocate(4 * width).order(ByteOrder.nativeOrder());
        while (row.hasRemaining()) {
            row.putInt(color);
        }
        for (int y = 0; y < height; y++) {
            row.rewind();
            while (row.hasRemaining()) {
                file.write(row);
            }
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    void read(int left, int y, int[] into) {
        pixels.get(y * width + left, into);
    }

    /** Lays a premultiplied color over what is there. */
    void cover(int x, int y, int color) {
        int alpha = color >>> 24;
        int at = y * width + x;
        if (alpha == 255) {
            pixels.put(at, color);
        } else if (alpha > 0) {
            int under = pixels.get(at);
            int mixed = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                int shown = (((under >> shift) & 255) * (255 - alpha) + 127) / 255;
                mixed |= Math.min(255, ((color >> shift) & 255) + shown) << shift;
            }
            pixels.put(at, mixed);
        }
    }

    @Override
    public void close() throws IOException {
        mapping.close();
        file.close();
    }
}
