// Things that a child can name, one of each kind, by the name that all the icon sets give their emoji.

const ANIMALS = `ant baby-chick bat bear bird butterfly camel cat chipmunk cow crab crocodile deer dog dolphin donkey dragon
  duck eagle elephant ewe fish flamingo fly fox frog giraffe goat gorilla hedgehog hippopotamus honeybee horse jellyfish
  kangaroo koala lady-beetle lion lizard llama lobster monkey mouse octopus owl panda parrot peacock penguin pig rabbit
  rhinoceros rooster sauropod scorpion seal shark snail snake spider spouting-whale swan tiger turtle unicorn worm zebra`;

const NATURE = `cactus cloud crescent-moon droplet evergreen-tree feather fire four-leaf-clover high-voltage maple-leaf
  mountain mushroom palm-tree paw-prints potted-plant rainbow ringed-planet rose snowflake spider-web spiral-shell star
  sun sunflower deciduous-tree tornado tulip volcano water-wave`;

const FOOD = `baby-bottle banana birthday-cake bread broccoli candy carrot cheese-wedge cherries cookie croissant cupcake
  doughnut ear-of-corn egg french-fries grapes hamburger hot-beverage hot-dog lemon lollipop pear pineapple pizza popcorn
  pretzel red-apple soft-ice-cream strawberry tomato watermelon`;

const TRAVEL = `airplane ambulance anchor automobile bicycle bus castle church delivery-truck ferris-wheel flying-saucer
  helicopter house kick-scooter locomotive motorcycle parachute playground-slide rocket roller-skate sailboat ship
  skateboard tent tractor vertical-traffic-light`;

const CLOTHES = `backpack billed-cap crown dress glasses gloves handbag high-heeled-shoe jeans necktie ring running-shoe
  scarf socks t-shirt top-hat womans-boot`;

const PLAY = `balloon bow-and-arrow drum game-die ghost guitar jack-o-lantern kite microphone musical-note puzzle-piece
  red-heart robot skull snowman-without-snow soccer-ball teddy-bear trophy trumpet video-game violin wrapped-gift`;

const HOUSEHOLD = `alarm-clock axe basket bathtub bed bell bone broom bucket camera candle chair door envelope flashlight
  fork-and-knife gem-stone hammer hourglass-done key ladder laptop light-bulb locked magnet magnifying-glass-tilted-left
  open-book paintbrush paperclip pencil scissors shopping-cart spoon teapot telephone telescope television toilet tooth
  toothbrush umbrella watch wrench`;

export const THINGS = [ANIMALS, NATURE, FOOD, TRAVEL, CLOTHES, PLAY, HOUSEHOLD].flatMap((list) => list.split(/\s+/));
