package highground.web;

import io.javalin.http.HttpStatus;

/** An HTTP request that is refused, with a sentence for whoever holds the device. */
final class HttpError extends RuntimeException {
    private final HttpStatus status;

    HttpError(HttpStatus status, String sentence) {
        super(sentence, null, false, false);
        this.status = status;
    }

    static HttpError malformed(String why) {
        return new HttpError(HttpStatus.BAD_REQUEST, "That message cannot be understood: " + why + ".");
    }

    static HttpError stale() {
        return new HttpError(HttpStatus.CONFLICT, "The table has moved on. Look again.");
    }

    static HttpError tooFast() {
        return new HttpError(HttpStatus.TOO_MANY_REQUESTS, "That is too much at once. Wait a moment.");
    }

    static HttpError notFound() {
        return new HttpError(HttpStatus.NOT_FOUND, "There is no such thing here.");
    }

    HttpStatus status() {
        return status;
    }
}
