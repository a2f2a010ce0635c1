package highground.view.tv;

import java.util.List;

/**
 * How a device joins the table.
 *
 * @param address "192.168.1.20:7420"
 * @param modules the QR code of the link, row by row, with a 1 for each dark square
 */
public record Invitation(String address, String code, String link, List<String> modules) {}
