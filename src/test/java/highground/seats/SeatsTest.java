package highground.seats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonSerializer;
import com.google.gson.reflect.TypeToken;
import highground.board.Mark;
import highground.combat.commands.PinCondition;
import highground.combat.commands.PlaceFigures;
import highground.combat.figure.Condition;
import highground.forms.Action;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.geometry.Facing;
import highground.geometry.Point;
import highground.geometry.Segment;
import highground.table.Fights;
import highground.view.LiveView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeatsTest extends TableRig {
    private static final Cell GOAL = new Cell(5, 4);

    @Test
    void anotherSeatsStepSpoilsADragOnlyIfItChangesItsAnswer() {
        open(Fights.cinematic());
        players.does(new Intent.DragOver("ana", List.of(), GOAL));
        int seen = players.seat.revision();
        gm.seat.send(new PlaceFigures("goon2", new Cell(20, 8)));
        players.seat.send(new Intent.Drop("ana", List.of(), GOAL), seen);
        assertEquals(GOAL, table.truth().figure("ana").at());

        players.does(new Intent.DragOver("ana", List.of(), GOAL.plus(3, 0)));
        seen = players.seat.revision();
        gm.seat.send(new PlaceFigures("goon2", GOAL.plus(1, 0)));
        players.seat.send(new Intent.Drop("ana", List.of(), GOAL.plus(3, 0)), seen);
        assertEquals(GOAL, table.truth().figure("ana").at());
        assertEquals(List.of("Something changed under that move. Drag again."), players.told);
    }

    @Test
    void anAnswerToOddsThatHaveChangedIsRefused() {
        open(Fights.cinematic(), new PlaceFigures("goon2", new Cell(3, 4)));
        players.does(new Intent.TapToken("goon2"));
        int seen = players.seat.revision();
        gm.seat.send(new PinCondition("ana", new Condition("Blinded", 0, -4)));
        players.seat.send(new Intent.Answer(0, false), seen);
        assertEquals(List.of("The table has moved on. Look again."), players.told);
        assertEquals("", players.answers("Roll"));
    }

    @Test
    void intentsWaitForTheTablesThreadAndKeepTheirOrder() {
        table = Sitter.table(Fights.cinematic());
        List<Runnable> thread = new ArrayList<>();
        gm = new Sitter(new Seats(table, thread::add), Seat.gm());
        gm.drags("ana", GOAL);
        gm.does(new Intent.Hide(List.of("goon1"), true));
        assertEquals(0, table.revision());
        thread.forEach(Runnable::run);
        assertEquals(List.of("Ana moves 4.5 m", "Goon 1 is hidden"), log());
    }

    @Test
    void theTvFollowsWhoeverActs() {
        open(Fights.cinematic());
        players.does(new Intent.DragOver("ana", List.of(), GOAL));
        assertEquals("4.5 m", tv.seat.live().drag().orElseThrow().meters());
        players.does(new Intent.LetGo("ana"));
        assertEquals(LiveView.NONE, tv.seat.live());
    }

    @Test
    void gsonCarriesEveryKindOfIntent() throws ReflectiveOperationException {
        Values values = Values.of("with", "bow")
                .with("modifier", 2)
                .with("joined", List.of("a", "b"))
                .with("ask", true);
        Map<Class<?>, Object> samples = Map.of(
                String.class,
                "ana",
                int.class,
                3,
                boolean.class,
                true,
                Cell.class,
                GOAL,
                Point.class,
                GOAL.center(),
                Segment.class,
                Fights.DOOR,
                Facing.class,
                Facing.NE,
                Values.class,
                values,
                Action.class,
                new Action("attack", "ana", values),
                Mark.class,
                new Mark(Mark.Shape.CONE, List.of(GOAL.center())));
        List<Class<?>> kinds = Stream.of(Intent.class.getDeclaredClasses())
                .filter(Class::isRecord)
                .toList();
        assertTrue(kinds.size() > 20);
        Gson gson = new GsonBuilder()
                .registerTypeAdapter(
                        Values.class, (JsonSerializer<Values>) (each, _, json) -> json.serialize(each.entries()))
                .registerTypeAdapter(Values.class, (JsonDeserializer<Values>) (json, _, _) ->
                        new Values(new Gson().fromJson(json, new TypeToken<Map<String, Object>>() {})))
                .create();
        for (Class<?> kind : kinds) {
            Object[] parts = Stream.of(kind.getRecordComponents())
                    .map(part -> part.getGenericType() instanceof java.lang.reflect.ParameterizedType list
                            ? List.of(samples.get((Class<?>) list.getActualTypeArguments()[0]))
                            : samples.get(part.getType()))
                    .toArray();
            Object intent = kind.getDeclaredConstructors()[0].newInstance(parts);
            assertEquals(intent, gson.fromJson(gson.toJson(intent), kind));
        }
    }
}
