lab-tabs = Part of Explore
lab-tab-sandbox = Sandbox
lab-tab-checkerboard = Checkerboard
