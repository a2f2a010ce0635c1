package highground.pictures.decoding;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import javax.imageio.stream.ImageInputStreamImpl;

/**
 * A picture's file as a decoder reads it. The WebP decoder takes one byte at a time, and Java's own stream asks the
 * system for each. Once cancelled, reading fails, which stops any decoder.
 */
final class PictureInput extends ImageInputStreamImpl {
    private final RandomAccessFile file;
    private final long leastLength;
    private final BooleanSupplier cancelled;
    private final byte[] block = new byte[1 << 15];
    private long blockStart;
    private int blockLength;

    /** @param leastLength what {@link #length} says of a file that is shorter */
    PictureInput(Path path, long leastLength, BooleanSupplier cancelled) throws IOException {
        this.leastLength = leastLength;
        file = new RandomAccessFile(path.toFile(), "r");
        this.cancelled = cancelled;
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? block[(int) (streamPos++ - blockStart)] & 255 : -1;
    }

    /** Gives all that is asked for, up to the file's end: readInt and its like take less for the end. */
    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        int done = 0;
        while (done < length && hasMore()) {
            int from = (int) (streamPos - blockStart);
            int count = Math.min(length - done, blockLength - from);
            System.arraycopy(block, from, bytes, start + done, count);
            streamPos += count;
            done += count;
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    private boolean hasMore() throws IOException {
        bitOffset = 0;
        if (streamPos < blockStart || streamPos >= blockStart + blockLength) {
            if (cancelled.getAsBoolean()) {
                throw new InterruptedIOException();
            }
            file.seek(streamPos);
            blockStart = streamPos;
            blockLength = Math.max(0, file.read(block));
        }
        return blockLength > 0;
    }

    @Override
    public long length() {
        try {
            return Math.max(file.length(), leastLength);
        } catch (IOException _) {
            return -1;
        }
    }

    @Override
    public void close() throws IOException {
        super.close();
        file.close();
    }
}
