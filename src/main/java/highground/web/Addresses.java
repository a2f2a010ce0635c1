package highground.web;

import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** This computer's addresses on its networks. */
public final class Addresses {
    public static final String LOOPBACK = "127.0.0.1";

    private static final Pattern VIRTUAL = Pattern.compile(
            "(?i)^(docker|br-|bridge|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|ppp|lxc|lxd)|virtual|vpn|vmware|hyper-v|tailscale|wireguard|tap-|zerotier");

    /** The adapter is named as the system names it. */
    public record Address(String ip, String adapter, boolean isPrivate) {}

    private Addresses() {}

    /** The one that a phone is likeliest to reach comes first. It may take a second on Windows. */
    public static List<Address> ofThisComputer() {
        List<Address> all = new ArrayList<>();
        try {
            for (NetworkInterface adapter : NetworkInterface.networkInterfaces().toList()) {
                if (adapter.isUp()) {
                    adapter.inetAddresses()
                            .filter(ip ->
                                    ip instanceof Inet4Address && !ip.isLoopbackAddress() && !ip.isLinkLocalAddress())
                            .forEach(ip -> all.add(new Address(
                                    ip.getHostAddress(),
                                    Objects.requireNonNullElse(adapter.getDisplayName(), adapter.getName()),
                                    ip.isSiteLocalAddress())));
                }
            }
        } catch (SocketException _) {
            // A computer with no network has none to list.
        }
        return ranked(all);
    }

    static List<Address> ranked(List<Address> all) {
        return all.stream()
                .sorted(Comparator.comparing((Address address) ->
                                VIRTUAL.matcher(address.adapter).find())
                        .thenComparing(address -> !address.isPrivate)
                        .thenComparing(address -> !address.ip.startsWith("192.168.")))
                .toList();
    }
}
