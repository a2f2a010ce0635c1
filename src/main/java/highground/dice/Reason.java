package highground.dice;

/** Why a modifier applies. Each ruleset has its own types of reason. */
public interface Reason {
    String label();
}
