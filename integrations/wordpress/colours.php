<?php
// The colours that an author can set, as --slide-puzzle-<name>.

namespace SlidePuzzle;

defined( 'ABSPATH' ) || exit;

const COLOURS = array(
	'accent',
	'background',
	'color',
	'board-background',
	'tile-background',
	'tile-color',
	'hint-color',
);

// A custom property takes any word, so a misspelt name would leave the tiles with no colour at all.
const CSS_COLOUR_NAMES = '
	aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
	blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk
	crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki
	darkmagenta darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen
	darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue
	dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite
	gold goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki
	lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
	lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen
	lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen
	magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
	mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream
	mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
	palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
	powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown
	seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen
	steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen
	currentcolor transparent
';

/** A hex colour, with or without `#`, or a colour's name. Anything more could load an address. */
function read_colour( string $text ): ?string {
	$colour = strtolower( trim( $text ) );
	if ( preg_match( '/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/', $colour, $hex ) ) {
		return "#$hex[1]";
	}
	return in_array( $colour, str_word_count( CSS_COLOUR_NAMES, 1 ), true ) ? $colour : null;
}

function colour_declarations( array $settings ): string {
	$declarations = '';
	foreach ( COLOURS as $name ) {
		$colour        = read_colour( $settings[ $name ] ?? '' );
		$declarations .= $colour ? "--slide-puzzle-$name:$colour;" : '';
	}
	return $declarations;
}
