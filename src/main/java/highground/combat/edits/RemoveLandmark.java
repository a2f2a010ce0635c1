package highground.combat.edits;

import highground.board.Landmark;
import highground.combat.FloorCommand;
import highground.combat.Play;
import highground.forms.Refusal;
import highground.geometry.Cell;
import java.util.ArrayList;
import java.util.List;

public record RemoveLandmark(Cell at) implements FloorCommand {
    @Override
    public void apply(Play play) {
        Landmark landmark =
                SetLandmark.at(play.encounter(), at).orElseThrow(() -> new Refusal("There is no landmark there."));
        List<Landmark> landmarks = new ArrayList<>(play.encounter().landmarks());
        landmarks.remove(landmark);
        play.set(play.encounter().withLandmarks(landmarks));
        play.edited("Removed " + MapWords.of(landmark));
    }
}
