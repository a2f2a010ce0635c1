package highground.session;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import highground.view.tv.Invitation;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Makes the codes and tokens by which devices are known. */
final class Codes {
    /** No two of them are mistaken for each other, and there are no vowels to spell a word with. */
    private static final String LETTERS = "BCDFGHJKMNPQRSTVWXZ";

    private Codes() {}

    static String code(int length) {
        return new SecureRandom()
                .ints(length, 0, LETTERS.length())
                .mapToObj(at -> LETTERS.substring(at, at + 1))
                .collect(Collectors.joining());
    }

    /** As someone typed it: in either case, and with any spaces or dashes. */
    static boolean matches(String code, String typed) {
        return !code.isEmpty()
                && MessageDigest.isEqual(
                        bytes(code), bytes(typed.toUpperCase(Locale.ROOT).replaceAll("[\\s-]", "")));
    }

    static String token() {
        byte[] bits = new byte[16];
        new SecureRandom().nextBytes(bits);
        return HexFormat.of().formatHex(bits);
    }

    static String keyOf(String token) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes(token)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** The code lies in the link's fragment, which a browser never sends. */
    static Invitation invitation(String address, String page, String code) {
        String link = "http://" + address + "/" + page + "#" + code;
        try {
            BitMatrix modules =
                    new QRCodeWriter().encode(link, BarcodeFormat.QR_CODE, 0, 0, Map.of(EncodeHintType.MARGIN, 3));
            return new Invitation(
                    address, code, link, modules.toString("1", "0").lines().toList());
        } catch (WriterException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
