/** The server for browsers: the same views and intents as JSON, and the painted squares. Nothing of it loads until the GM invites somebody. */
@NullMarked
package highground.web;

import org.jspecify.annotations.NullMarked;
