# The frame comes with the pictures' theme. Lilita One is by Juan Montoreano, under the SIL Open Font License 1.1.
headingFont: ../../node_modules/@expo-google-fonts/lilita-one/400Regular/LilitaOne_400Regular.ttf
background: wallpaper.svg
colours:
  accent: "#5b3aa8"
  paint: "#5b3aa8"
footer: The Midnight Museum
