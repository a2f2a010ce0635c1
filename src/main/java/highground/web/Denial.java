package highground.web;

import io.javalin.http.HttpStatus;

/** Why a request is turned away, in a sentence for whoever holds the device. */
final class Denial extends RuntimeException {
    private final HttpStatus status;

    Denial(HttpStatus status, String sentence) {
        super(sentence, null, false, false);
        this.status = status;
    }

    static Denial malformed(String why) {
        return new Denial(HttpStatus.BAD_REQUEST, "That message cannot be understood: " + why + ".");
    }

    static Denial stale() {
        return new Denial(HttpStatus.CONFLICT, "The table has moved on. Look again.");
    }

    static Denial tooFast() {
        return new Denial(HttpStatus.TOO_MANY_REQUESTS, "That is too much at once. Wait a moment.");
    }

    static Denial notFound() {
        return new Denial(HttpStatus.NOT_FOUND, "There is no such thing here.");
    }

    HttpStatus status() {
        return status;
    }
}
