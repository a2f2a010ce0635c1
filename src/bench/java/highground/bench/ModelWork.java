package highground.bench;

import highground.board.Light;
import highground.geometry.Meters;
import highground.movement.Reach;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The work that {@link ModelBench} times. */
@State(Scope.Thread)
public class ModelWork {
    private final Moor moor = new Moor();
    private final SquidPeer squid = new SquidPeer(moor);
    private final GdxPeer gdx = new GdxPeer(moor.hilly);
    private final Warren small = new Warren(64);
    private final Warren large = new Warren(200);
    private final Warren storeys = new Warren(60, 3, false);
    private final Warren wells = new Warren(60, 3, true);
    private final Warren spread = new Warren(104);
    private final Warren day = new Warren(88).lit(Light.BRIGHT);
    private final Warren night = new Warren(88).lit(Light.DARK);
    private int query;

    private int next() {
        query = (query + 1) % Moor.QUERIES;
        return query;
    }

    @Benchmark
    public Object reachSquidLib() {
        return squid.scan(moor.origins.get(next()));
    }

    @Benchmark
    public Object reachHilly() {
        return Reach.from(moor.hilly, moor.origins.get(next()), Meters.of(Moor.REACH));
    }

    @Benchmark
    public Object routeGdxAi() {
        int which = next();
        return gdx.route(moor.starts.get(which), moor.goals.get(which));
    }

    @Benchmark
    public Object routeHilly() {
        int which = next();
        return Reach.route(moor.hilly, moor.starts.get(which), moor.goals.get(which));
    }

    @Benchmark
    public Object door() {
        return large.swingDoor();
    }

    @Benchmark
    public Object moveSmall() {
        return small.move();
    }

    @Benchmark
    public Object moveLarge() {
        return large.move();
    }

    @Benchmark
    public Object moveStoreys() {
        return storeys.move();
    }

    @Benchmark
    public Object moveWells() {
        return wells.move();
    }

    @Benchmark
    public Object moveSpread() {
        return spread.move();
    }

    @Benchmark
    public Object torchByDay() {
        return day.move(0);
    }

    @Benchmark
    public Object torchByNight() {
        return night.move(0);
    }
}
