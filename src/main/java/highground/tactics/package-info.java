/** Suggested turns and simulated fights. It weighs what a game's playbook offers, and holds no rule. */
@NullMarked
package highground.tactics;

import org.jspecify.annotations.NullMarked;
